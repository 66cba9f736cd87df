import QtQuick
import Hearsay

// A title, or something that is told. A click opens it for typing.
Chip {
    id: words

    readonly property string address: card + "/" + line + "/" + piece
    required property Board board
    required property int card
    required property bool isWritable
    property int line: -1
    property int piece: 0
    property bool wraps: true
    required property BoardWriter writer

    signal refused

    function openIfWanted(): void {
        if (board.writing === address)
            writer.openOver(words, line >= 0);
    }

    implicitHeight: Math.max(22, implicitContentHeight + 4)
    implicitWidth: implicitContentWidth

    background: Rectangle {
        border.color: Theme.accent
        border.width: words.visualFocus ? 1 : 0
        color: words.hovered && words.isWritable ? Qt.alpha(Theme.text, 0.07) : "transparent"
        radius: 4
    }
    contentItem: PlainLabel {
        elide: words.wraps ? Text.ElideNone : Text.ElideRight
        font: words.font
        text: words.text
        wrapMode: words.wraps ? Text.Wrap : Text.NoWrap
    }

    Component.onCompleted: openIfWanted()
    onAddressChanged: openIfWanted()
    onClicked: isWritable ? board.setWriting(card, line, piece) : refused()

    // No binding, as to open the writer ends an edit elsewhere, which may in turn stop the writing.
    Connections {
        function onWritingChanged(): void {
            words.openIfWanted();
        }

        target: words.board
    }
}
