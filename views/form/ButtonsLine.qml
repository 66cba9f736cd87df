pragma ComponentBehavior: Bound
import QtQuick
import Hearsay

Flow {
    id: line

    required property FormRow control

    bottomPadding: 3
    spacing: 4
    topPadding: 3

    Repeater {
        model: line.control.options

        Chip {
            required property string modelData

            focusPolicy: Qt.StrongFocus // Which enters whatever was being typed.
            text: modelData

            onClicked: line.control.enterText(modelData)
        }
    }
}
