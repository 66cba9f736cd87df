import QtQuick
import Hearsay

Chip {
    id: toggle

    Accessible.checked: lit
    Accessible.role: Accessible.CheckBox
    implicitHeight: 26
    implicitWidth: implicitContentWidth + rightPadding
    rightPadding: 36

    background: Item {
        Rectangle {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            border.color: Theme.text
            border.width: toggle.visualFocus ? 1 : 0
            color: toggle.lit ? Theme.accent : Theme.line
            height: 16
            radius: 8
            width: 30

            Rectangle {
                color: toggle.lit ? Theme.panel : Theme.muted
                height: 12
                radius: 6
                width: 12
                x: toggle.lit ? 16 : 2
                y: 2
            }
        }
    }
    contentItem: PlainLabel {
        color: Theme.muted
        text: toggle.text
    }
}
