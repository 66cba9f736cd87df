import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A row of a RowModel: a mark, a title with its detail below, and a note to the right.
AbstractButton {
    id: entry

    required property string detail
    required property string key
    required property string note
    required property color tint
    required property string title
    required property int verdict

    Accessible.name: title
    bottomPadding: 4
    implicitHeight: implicitContentHeight + 8
    topPadding: 4

    contentItem: RowLayout {
        spacing: 8

        Mark {
            Layout.alignment: Qt.AlignTop
            Layout.topMargin: 1
            tint: entry.tint
            verdict: entry.verdict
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
}
