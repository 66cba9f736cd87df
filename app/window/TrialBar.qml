import QtQuick
import QtQuick.Layouts
import Hearsay

// It stays until the author has decided.
Card {
    id: bar

    required property Trial trial

    Accessible.name: question.text
    Accessible.role: Accessible.AlertMessage
    border.color: Theme.accent
    height: parts.height + 12
    visible: trial.pending
    width: parts.width + 22

    RowLayout {
        id: parts

        x: 14
        y: 6

        PlainLabel {
            id: question

            Layout.rightMargin: 8
            text: qsTr("What if: your changes are a trial.")
        }
        Chip {
            text: qsTr("Keep them")

            onClicked: bar.trial.keep()
        }
        Chip {
            lit: true
            text: qsTr("Discard them")

            onClicked: bar.trial.discard()
        }
    }
}
