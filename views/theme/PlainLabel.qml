import QtQuick
import Hearsay

// Every label is one of these, so that a name is never taken for markup.
Text {
    color: Theme.text
    elide: Text.ElideRight
    font.pixelSize: 13
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
