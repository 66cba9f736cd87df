import QtQuick
import Hearsay

// A part of a sentence that opens a menu. A role is round, and has its own colour.
Chip {
    id: slot

    required property bool isRole
    required property color tint

    Accessible.role: Accessible.ButtonMenu
    implicitHeight: Math.max(22, implicitContentHeight + 6)
    implicitWidth: Math.ceil(unwrapped.implicitWidth) + leftPadding + rightPadding
    leftPadding: 7
    objectName: "slot:" + text
    rightPadding: isRole ? 7 : 17

    background: Rectangle {
        border.color: Theme.accent
        border.width: slot.visualFocus ? 1 : 0
        color: Qt.alpha(slot.tint, (slot.isRole ? 0.17 : 0.09) + (slot.hovered ? 0.1 : 0))
        radius: slot.isRole ? 11 : 6

        PlainLabel {
            color: Theme.muted
            font.pixelSize: 10
            height: slot.height
            text: "▾"
            visible: !slot.isRole
            x: slot.width - 12
        }
    }
    contentItem: PlainLabel {
        color: slot.tint
        elide: Text.ElideNone
        font: unwrapped.font
        text: slot.text
        wrapMode: Text.Wrap
    }

    // The width of a label that wraps would depend on itself.
    PlainLabel {
        id: unwrapped

        font.pixelSize: 12
        font.weight: slot.isRole ? Font.DemiBold : Font.Medium
        text: slot.text
        visible: false
    }
}
