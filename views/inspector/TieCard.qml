import QtQuick
import Hearsay

// Edits the selected pair beside their tie: below or above it if there is room, and else to its left.
Card {
    id: card

    property rect beside
    readonly property bool fitsAbove: beside.top > height
    readonly property bool fitsBelow: parent.height - beside.bottom > height
    required property Workspace workspace

    height: lines.height + 20
    objectName: "tieCard"
    width: 280
    x: fitsAbove || fitsBelow ? Math.max(6, Math.min(beside.x + (beside.width - width) / 2, parent.width - width - 6)) : Math.max(0, Math.min(beside.left, parent.width)) - width
    y: Math.max(0, Math.min(fitsBelow ? beside.bottom : fitsAbove ? beside.top - height : beside.y + (beside.height - height) / 2, parent.height - height))

    MouseArea {
        acceptedButtons: Qt.AllButtons
        anchors.fill: parent
    }
    FormView {
        id: lines

        width: card.width - 20
        x: 10
        y: 10

        form: Inspector {
            tiesOnly: true
            workspace: card.workspace
        }
    }
}
