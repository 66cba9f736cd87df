import QtQuick
import QtQuick.Controls.Basic
import Hearsay

TextField {
    id: field

    property bool quiet: false

    color: Theme.text
    font.pixelSize: 13
    hoverEnabled: true
    implicitHeight: 28
    leftPadding: 8
    padding: 2
    placeholderTextColor: Theme.muted
    selectByMouse: true

    background: Rectangle {
        border.color: Theme.accent
        border.width: field.activeFocus ? 1 : 0
        color: field.quiet && !field.activeFocus && !field.hovered ? Theme.panel : Theme.raised
        radius: 6
    }

    onAccepted: focus = false
}
