import QtQuick
import QtQuick.Controls.Basic
import Hearsay

AbstractButton {
    id: chip

    property bool lit: checked
    property bool quiet: false
    property string tip

    Accessible.description: tip
    Accessible.name: text
    Accessible.role: Accessible.Button
    ToolTip.delay: 600
    ToolTip.text: tip
    ToolTip.visible: hovered && tip !== "" && Window.window !== null // It may leave the window while the tip waits.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 28
    implicitWidth: implicitContentWidth + (quiet ? 12 : 20)
    objectName: text
    opacity: enabled ? 1 : 0.45

    background: Rectangle {
        border.color: Theme.accent
        border.width: chip.visualFocus ? 1 : 0
        color: chip.lit ? Theme.chosen : chip.hovered ? Theme.line : Theme.raised
        radius: 6
        visible: !chip.quiet || chip.lit || chip.hovered || chip.visualFocus
    }
    contentItem: PlainLabel {
        color: chip.lit || chip.hovered ? Theme.text : Theme.muted
        elide: Text.ElideNone
        font.pixelSize: chip.quiet ? 12 : 13
        font.weight: Font.Medium
        horizontalAlignment: Text.AlignHCenter
        text: chip.text
    }

    Keys.onReturnPressed: clicked()
    Keys.onShortcutOverride: event => event.accepted = chip.visualFocus && event.key === Qt.Key_Space
}
