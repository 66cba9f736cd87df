import QtQuick
import Hearsay

// The background of whatever floats over a panel.
Rectangle {
    border.color: Theme.line
    border.width: 2
    color: Theme.panel
    radius: 8
}
