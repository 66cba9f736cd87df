import QtQuick
import QtQuick.Controls.Basic
import Hearsay

AbstractButton {
    id: row

    required property string detail
    required property string key
    required property string title

    Accessible.description: detail
    Accessible.name: title
    Accessible.role: Accessible.ListItem
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: implicitContentHeight + 12
    padding: 6

    background: Rectangle {
        color: Theme.raised
        radius: 6
        visible: row.hovered || row.visualFocus
    }
    contentItem: Column {
        spacing: 3

        PlainLabel {
            color: Theme.accent
            font.weight: Font.DemiBold
            text: row.title
            width: parent.width
        }
        PlainLabel {
            lineHeight: 1.15
            text: row.detail
            width: parent.width
            wrapMode: Text.Wrap
        }
    }

    Keys.onReturnPressed: clicked()
}
