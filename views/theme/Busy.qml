import QtQuick
import QtQuick.Controls.Basic
import Hearsay

// Work in hand. With no `share`, nobody knows how far it has got.
Card {
    id: busy

    property bool cancellable: true
    property real share: -1
    property alias text: label.text

    signal cancelled

    height: 40
    width: parts.width + 20

    Row {
        id: parts

        anchors.centerIn: parent
        spacing: 10

        PlainLabel {
            id: label

            height: 28
        }
        ProgressBar {
            anchors.verticalCenter: parent.verticalCenter
            indeterminate: busy.visible && busy.share < 0
            palette.dark: Theme.accent
            value: busy.share
            width: 90
        }
        Chip {
            text: qsTr("Stop")
            visible: busy.cancellable

            onClicked: busy.cancelled()
        }
    }
}
