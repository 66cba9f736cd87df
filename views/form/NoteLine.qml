import QtQuick
import Hearsay

Hint {
    required property FormRow control

    bottomPadding: 4
    text: control.text
    topPadding: 2
}
