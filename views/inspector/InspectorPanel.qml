import QtQuick
import Hearsay

FormScroller {
    id: panel

    required property Workspace workspace

    Accessible.name: qsTr("Inspector")
    objectName: "inspector"

    form: Inspector {
        workspace: panel.workspace

        onSubjectChanged: panel.contentY = 0
    }
}
