import QtQuick
import Hearsay

// An entry of a legend, which is also a filter.
Chip {
    id: chip

    property alias kind: mark.kind
    property alias verdict: mark.verdict

    implicitHeight: 24
    leftPadding: 6
    quiet: true

    contentItem: Row {
        spacing: 5

        Mark {
            id: mark

            anchors.verticalCenter: parent.verticalCenter
        }
        Hint {
            anchors.verticalCenter: parent.verticalCenter
            color: chip.lit ? Theme.text : Theme.muted
            text: chip.text
            visible: text !== ""
            wrapMode: Text.NoWrap
        }
    }
}
