import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

AbstractButton {
    id: line

    required property FormRow control

    Accessible.name: control.label + ": " + control.text
    enabled: control.isOn
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    implicitHeight: 22
    objectName: "bar:" + control.label

    background: Rectangle {
        color: Theme.raised
        radius: 6
        visible: line.enabled && (line.hovered || line.visualFocus)
    }
    contentItem: RowLayout {
        spacing: 8

        PlainLabel {
            Layout.preferredWidth: line.control.isOn ? line.width * 0.45 : 96
            text: line.control.label
        }
        Rectangle {
            Layout.fillWidth: true
            color: Theme.line
            implicitHeight: 10
            radius: 3

            Rectangle {
                color: line.control.tint
                height: parent.height
                radius: 3
                width: parent.width * line.control.number
            }
            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.text
                height: 2
                width: parent.width * (line.control.highest - line.control.lowest)
                x: parent.width * line.control.lowest
            }
        }
        PlainLabel {
            Layout.minimumWidth: 36
            color: Theme.muted
            font.pixelSize: 12
            horizontalAlignment: Text.AlignRight
            text: line.control.text
        }
    }

    Keys.onReturnPressed: clicked()
    onClicked: control.enterNumber(0)
}
