import QtQuick
import Hearsay

PlainLabel {
    color: Theme.muted
    font.pixelSize: 12
    lineHeight: 1.15
    wrapMode: Text.Wrap
}
