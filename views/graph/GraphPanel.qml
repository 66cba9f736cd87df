pragma ComponentBehavior: Bound
import QtQuick
import Hearsay

Panel {
    id: panel

    readonly property bool blind: workspace.play.blind
    readonly property alias graphContent: shown
    readonly property bool isNarrow: width < 700
    property alias overlay: floating.data
    readonly property alias view: graph
    required property Workspace workspace

    component Adder: Chip {
        required property string what

        Accessible.name: qsTr("Add a %1").arg(what.toLowerCase())
        objectName: "add" + what
        text: "+ " + what
        visible: !panel.blind && !panel.isNarrow
    }

    options: [
        Hint {
            text: qsTr("As %1 knows it").arg(panel.workspace.play.name)
            visible: panel.blind
        },
        Adder { tip: qsTr("Or double-click where they should stand"); what: qsTr("Person"); onClicked: graph.addPerson(false) },
        Adder { tip: qsTr("A frame to drag people into. If several are selected, they are its members"); what: qsTr("Faction"); onClicked: graph.addFaction(false) },
        Adder { tip: qsTr("Type a sentence about somebody, and drag on those who know"); what: qsTr("Secret"); onClicked: graph.addSecret(false) },
        Adder { tip: qsTr("For your own eyes. It changes no story"); what: qsTr("Note"); onClicked: graph.addNote(false) },
        Chip {
            id: more

            Accessible.name: qsTr("More for the graph")
            objectName: "graphMenu"
            text: panel.isNarrow ? qsTr("Add ▾") : "⋯"
            tip: qsTr("Add, tidy, or see it another way")
            visible: !panel.blind

            onClicked: menu.openAt(more.mapToItem(graph, 0, more.height), false, false)
        }
    ]

    GraphContent {
        id: shown

        workspace: panel.workspace
    }
    GraphView {
        id: graph

        Accessible.description: qsTr("The arrow keys go from person to person, and Page Down through factions, secrets and notes. Enter opens a card")
        Accessible.name: graph.chosenText || qsTr("The relationship graph")
        Accessible.role: Accessible.Canvas
        anchors.bottom: foot.top
        anchors.top: parent.top
        content: shown
        objectName: "graph"
        width: parent.width

        onMenuWanted: (at, isOnSomething) => menu.openAt(at, true, isOnSomething)

        Hint {
            anchors.centerIn: parent
            font.pixelSize: 14
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("Who is in your world?\nDouble-click here and type their names, or begin with a faction.")
            visible: shown.empty && !graph.asking
        }
        Item {
            id: floating

            anchors.fill: parent
        }
        GraphPrompt {
            view: graph
        }
        Busy {
            anchors.centerIn: parent
            text: qsTr("Tidying")
            visible: shown.tidying

            onCancelled: shown.stopTidying()
        }
        Loader {
            id: menu

            function openAt(at: point, isHere: bool, isOnSomething: bool): void {
                if (item === null)
                    setSource("GraphMenu.qml", {"shownContent": shown, "view": graph, "workspace": panel.workspace});
                (item as GraphMenu).openAt(at, isHere, isOnSomething);
            }
        }
    }
    Rectangle {
        id: foot

        anchors.bottom: parent.bottom
        color: Theme.canvas
        height: 22
        width: parent.width

        PlainLabel {
            color: Theme.accent
            font.pixelSize: 12
            height: 18
            text: shown.caption
            width: (key.visible ? key.x : parent.width) - 24
            x: 14
        }
        Row {
            id: key

            anchors.right: parent.right
            anchors.rightMargin: 14
            spacing: 14
            visible: !shown.empty && !(panel.isNarrow && shown.caption !== "")

            Hint { font.pixelSize: 11; text: qsTr("—  Open") }
            Hint { color: Theme.secret; font.pixelSize: 11; text: qsTr("- - -  Secret") }
            Hint { color: Theme.star; font.pixelSize: 11; text: qsTr("—  At work now"); visible: !panel.blind }
            Hint { color: shown.talkColour; font.pixelSize: 11; text: qsTr("→  Telling now"); visible: !panel.blind && panel.workspace.document.onTies }
        }
    }
}
