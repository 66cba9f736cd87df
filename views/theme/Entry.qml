import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A row of a RowModel: a mark, a title with its detail below, and a note to the right.
AbstractButton {
    id: entry

    required property string detail
    required property list<string> faces
    required property string key
    property bool lit: false
    required property string note
    required property string title
    required property int verdict

    Accessible.description: detail
    Accessible.name: title
    Accessible.role: Accessible.ListItem
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + 8
    objectName: title
    padding: 4

    background: Rectangle {
        color: entry.lit ? Theme.chosen : Theme.raised
        radius: 6
        visible: entry.lit || entry.hovered || entry.visualFocus
    }
    contentItem: RowLayout {
        spacing: 8

        Mark {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 1
            verdict: entry.verdict
            visible: entry.verdict >= 0
        }
        FaceRow {
            Layout.alignment: Qt.AlignTop
            Layout.bottomMargin: -3
            Layout.topMargin: -5
            faces: entry.faces
        }
        Column {
            Layout.fillWidth: true
            spacing: 1

            PlainLabel {
                text: entry.title
                width: parent.width
                wrapMode: Text.Wrap
            }
            Hint {
                text: entry.detail
                visible: text !== ""
                width: parent.width
            }
        }
        PlainLabel {
            Layout.alignment: Qt.AlignTop
            color: Theme.muted
            font.pixelSize: 12
            text: entry.note
        }
    }

    Keys.onReturnPressed: clicked()
}
