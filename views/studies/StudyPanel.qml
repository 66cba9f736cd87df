import QtQuick
import Hearsay

Panel {
    id: panel

    required property Workspace workspace

    FormScroller {
        Accessible.name: qsTr("Study")
        anchors.fill: parent
        objectName: "study"

        form: StudyForm {
            shown: panel.visible
            workspace: panel.workspace
        }
    }
}
