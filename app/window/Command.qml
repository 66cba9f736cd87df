import QtQuick
import QtQuick.Controls.Basic
import Hearsay

// A menu item that shows its shortcut.
MenuItem {
    id: command

    property string keys

    implicitHeight: 30

    background: Rectangle {
        color: command.highlighted ? Theme.chosen : "transparent"
        implicitWidth: 240
    }
    contentItem: PlainLabel {
        leftPadding: 8
        opacity: command.enabled ? 1 : 0.4
        text: command.text

        Hint {
            anchors.right: parent.right
            anchors.rightMargin: 8
            height: parent.height
            text: command.keys
        }
    }

    Shortcut {
        enabled: command.enabled
        sequence: command.keys

        onActivated: command.triggered()
    }
}
