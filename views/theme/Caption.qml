import QtQuick
import Hearsay

PlainLabel {
    color: Theme.muted
    font.capitalization: Font.AllUppercase
    font.letterSpacing: 0.4
    font.pixelSize: 11
    font.weight: Font.DemiBold
}
