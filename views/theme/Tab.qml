import QtQuick
import Hearsay

Chip {
    id: tab

    Accessible.role: Accessible.PageTab
    implicitHeight: 36
    implicitWidth: implicitContentWidth + 10

    background: Item {
        Rectangle {
            color: tab.lit ? Theme.accent : Theme.muted
            height: 2
            visible: tab.lit || tab.visualFocus
            width: tab.implicitContentWidth
            y: tab.height - height
        }
    }
    contentItem: PlainLabel {
        color: tab.lit || tab.hovered ? Theme.text : Theme.muted
        elide: Text.ElideNone
        font.pixelSize: 14
        font.weight: Font.DemiBold
        text: tab.text
    }
}
