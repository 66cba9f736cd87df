pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Item {
    id: view

    readonly property var beats: boardWatch.beats
    required property Board board
    readonly property var cards: board.cards
    // It is kept in view while the cards settle.
    property int wantedCard: -1

    function reveal(item: Item): void {
        const corner = item.mapToItem(cardHolder, 0, 0);
        const within = (at, size, shown, room, all) => Math.max(0, Math.min(Math.min(Math.max(shown, at + size + 24 - room), at - 16), all - room));
        flick.contentX = within(corner.x, item.width, flick.contentX, flick.width, flick.contentWidth);
        flick.contentY = within(corner.y, item.height, flick.contentY, flick.height, flick.contentHeight);
    }
    function settle(): void {
        if (wantedCard >= 0 && wantedCard < repeater.count)
            reveal(repeater.itemAt(wantedCard));
        else if (!flick.moving)
            flick.returnToBounds();
    }
    function holds(item: Item): bool {
        return item !== null && (item === cardHolder || holds(item.parent));
    }

    objectName: "board"

    Window.onActiveFocusItemChanged: {
        if (holds(Window.activeFocusItem))
            reveal(Window.activeFocusItem);
    }
    onVisibleChanged: {
        boardWriter.close();
        boardPicker.close();
    }

    BoardWatch {
        id: boardWatch

        board: view.board
    }
    BoardPicker {
        id: boardPicker

        board: view.board
    }
    BoardWriter {
        id: boardWriter

        board: view.board
    }
    Connections {
        function onCardWanted(card: int): void {
            view.wantedCard = card;
            settling.restart();
            sheet.arrange();
        }

        target: view.board
    }
    Timer {
        id: afterLayout

        interval: 0

        onTriggered: view.settle()
    }
    Timer {
        id: settling

        interval: 500

        onTriggered: view.wantedCard = -1
    }
    Rectangle {
        anchors.fill: parent
        anchors.bottomMargin: view.board.hasPlot ? view.height - sheet.y : 0
        color: Theme.canvas
    }
    BoardBeginnings {
        anchors.fill: parent
        board: view.board
        picker: boardPicker
        visible: !view.board.hasPlot
    }
    Column {
        id: topRows

        spacing: 8
        visible: view.board.hasPlot
        width: parent.width - 40
        x: 24
        y: 10

        BoardHeading {
            board: view.board
            picker: boardPicker
            watch: boardWatch
            width: topRows.width
            writer: boardWriter
        }
        BoardCast {
            board: view.board
            picker: boardPicker
            watch: boardWatch
            width: topRows.width
        }
        Hint {
            color: Theme.stress
            objectName: "castFault"
            text: view.board.castFault
            visible: text !== ""
            width: topRows.width
        }
    }
    BoardSheet {
        id: sheet

        anchors.fill: parent
        anchors.topMargin: topRows.y + topRows.height + 2
        holder: cardHolder
        offset: Qt.point(flick.contentX, flick.contentY)
        visible: view.board.hasPlot

        onArranged: afterLayout.restart()
    }
    Flickable {
        id: flick

        anchors.fill: sheet
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: sheet.extent.height + (remark.visible ? remark.height + 12 : 0)
        contentWidth: sheet.extent.width
        objectName: "boardCards"
        visible: view.board.hasPlot

        ScrollBar.horizontal: ScrollBar {
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }
        ScrollBar.vertical: ScrollBar {
            policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        Item {
            id: cardHolder

            Repeater {
                id: repeater

                model: view.cards.length

                delegate: BoardCard {
                    beat: view.cards[index] ?? ({})
                    board: view.board
                    live: view.beats[index] ?? ({})
                    picker: boardPicker
                    watch: boardWatch
                    width: sheet.cardWidth
                    writer: boardWriter

                    Component.onCompleted: sheet.arrange()
                    onArrowColourChanged: sheet.arrange()
                    onBeatChanged: sheet.arrange()
                    onHeightChanged: sheet.arrange()
                }
            }
        }
        Hint {
            id: remark

            objectName: "oddsRemark"
            text: boardWatch.oddsRemark
            visible: text !== ""
            width: flick.width - 48
            x: 24
            y: sheet.extent.height - 8
        }
    }
}
