import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

// A named number on a slider. One drag is one gesture, and so one undo step.
RowLayout {
    id: gauge

    property real from: 0
    property string label
    property color tint: Theme.accent
    property real value

    signal gestureEnded
    signal moved(real value)

    spacing: 6

    PlainLabel {
        Layout.preferredWidth: 76
        color: Theme.muted
        text: gauge.label
    }
    Slider {
        id: slider

        Accessible.name: gauge.label
        Layout.fillWidth: true
        from: gauge.from
        implicitHeight: 24
        objectName: "slider:" + gauge.label
        padding: 0
        stepSize: 1
        to: 100

        background: Rectangle {
            color: Theme.line
            height: 5
            radius: 3
            width: slider.width
            y: 10

            Rectangle {
                color: gauge.tint
                height: 5
                radius: 3
                width: slider.visualPosition * slider.width
            }
        }
        handle: Rectangle {
            color: slider.visualFocus ? Theme.accent : Theme.text
            height: 14
            radius: 7
            width: 14
            x: slider.visualPosition * (slider.width - width)
            y: 5
        }
        Binding on value {
            restoreMode: Binding.RestoreNone
            value: gauge.value
            when: !slider.pressed
        }

        onMoved: gauge.moved(value)
        onPressedChanged: gauge.gestureEnded()
    }
    PlainLabel {
        Layout.preferredWidth: 30
        horizontalAlignment: Text.AlignRight
        text: slider.value.toFixed(0)
    }
}
