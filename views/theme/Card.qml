import QtQuick
import Hearsay

// The background of whatever floats over a panel.
Rectangle {
    border.color: Theme.line
    color: Theme.window
    radius: 8
}
