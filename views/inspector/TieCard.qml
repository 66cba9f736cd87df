import QtQuick
import Hearsay

// Edits the selected pair beside their tie, on whichever side has room.
Card {
    id: card

    property rect beside
    required property Workspace workspace

    height: lines.height + 20
    objectName: "tieCard"
    width: 260
    x: Math.max(6, Math.min(beside.x + (beside.width - width) / 2, parent.width - width - 6))
    y: {
        const below = parent.height - beside.bottom;
        const wanted = below > height || below > beside.top ? beside.bottom : beside.top - height;
        return Math.max(0, Math.min(wanted, parent.height - height));
    }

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
