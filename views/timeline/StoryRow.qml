import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A story in the log; with no verdict, the heading of a thread.
AbstractButton {
    id: row

    required property string detail
    required property bool isMarked
    required property string key
    required property string note
    required property color tint
    required property string title
    required property int verdict

    Accessible.name: title
    hoverEnabled: true
    implicitHeight: implicitContentHeight + 12
    leftPadding: 8
    rightPadding: 12

    background: Rectangle {
        color: row.isMarked ? Theme.chosen : Theme.raised
        radius: 6
        visible: row.isMarked || row.hovered
    }
    contentItem: RowLayout {
        spacing: 8

        PlainLabel {
            Layout.minimumWidth: 34
            color: Theme.muted
            font.pixelSize: 12
            horizontalAlignment: Text.AlignRight
            text: row.detail
            visible: row.verdict >= 0
        }
        Mark {
            verdict: row.verdict
            visible: row.verdict >= 0
        }
        PlainLabel {
            Layout.fillWidth: true
            color: row.verdict >= 0 ? Theme.text : Theme.accent
            font.weight: row.verdict >= 0 ? Font.Normal : Font.DemiBold
            text: row.title
            wrapMode: Text.Wrap
        }
        PlainLabel {
            color: row.tint
            font.pixelSize: 11
            text: row.note
        }
    }
}
