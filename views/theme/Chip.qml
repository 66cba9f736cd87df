import QtQuick
import QtQuick.Controls.Basic
import Hearsay

AbstractButton {
    id: chip

    property bool lit: checked
    property string tip

    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered && tip !== ""
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 28
    implicitWidth: implicitContentWidth + 22
    opacity: enabled ? 1 : 0.45

    background: Rectangle {
        border.color: Theme.accent
        border.width: chip.visualFocus ? 1 : 0
        color: chip.lit ? Theme.chosen : chip.hovered ? Theme.line : Theme.raised
        radius: 6
    }
    contentItem: PlainLabel {
        color: chip.lit || chip.hovered ? Theme.text : Theme.muted
        elide: Text.ElideNone
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
        text: chip.text
    }
}
