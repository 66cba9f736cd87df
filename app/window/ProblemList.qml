pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Popup {
    id: box

    required property Workspace workspace

    focus: true
    height: 16 + Math.min(Math.max(list.contentHeight, 26), 400)
    padding: 8
    width: 520

    background: Card {}

    Scroller {
        id: list

        anchors.fill: parent
        model: box.workspace.problems.rows

        delegate: Entry {
            objectName: "problem"
            width: list.width

            onClicked: {
                box.close();
                box.workspace.revealProblem(Number(key));
            }
        }

        Hint {
            padding: 4
            text: qsTr("Nothing is wrong.")
            visible: list.count === 0
        }
    }
}
