pragma ComponentBehavior: Bound
import QtQuick
import Hearsay

// Chooses a rumour to follow.
Chip {
    id: chip

    required property RumourLens lens

    lit: lens.active
    text: qsTr("Rumour ▾")
    tip: qsTr("Mark who believes something, and who told whom")

    onClicked: {
        lens.listOffers();
        rumours.popup(0, height);
    }

    Sheet {
        id: rumours

        width: 420

        Command { text: qsTr("Follow none"); ticked: !chip.lens.active; onTriggered: chip.lens.stop() }
        Repeater {
            model: chip.lens.offers

            Command {
                required property int index
                required property string modelData

                text: modelData

                onTriggered: chip.lens.followOffer(index)
            }
        }
    }
}
