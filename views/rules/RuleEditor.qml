pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Hearsay

Item {
    id: editor

    readonly property alias rules: ruleText
    required property Workspace workspace

    RuleText {
        id: ruleText

        page: area.textDocument
        workspace: editor.workspace

        onCompletionsChanged: suggestions.currentIndex = 0
        onCursorWanted: position => {
            area.cursorPosition = position;
            if (area.visible)
                area.forceActiveFocus();
        }
    }
    RuleGutter {
        id: gutter

        cursorPosition: area.cursorPosition
        height: page.height
        objectName: "gutter"
        rules: ruleText
        width: 66

        // Scrolling may change the remark, whose height may scroll the page.
        Binding on scroll {
            delayed: true
            value: page.contentY - area.topPadding
        }
    }
    Flickable {
        id: page

        anchors.bottom: remark.top
        anchors.left: gutter.right
        anchors.right: parent.right
        anchors.top: parent.top
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        ScrollBar.vertical: ScrollBar {}
        TextArea.flickable: TextArea {
            id: area

            function handle(key: int, modifiers: int): bool {
                const isSuggesting = ruleText.completions.length > 0;
                const isPlain = (modifiers & ~Qt.KeypadModifier) === 0;
                if (isSuggesting && isPlain && (key === Qt.Key_Return || key === Qt.Key_Tab))
                    ruleText.complete(cursorPosition, suggestions.currentIndex);
                else if (isSuggesting && key === Qt.Key_Down)
                    suggestions.incrementCurrentIndex();
                else if (isSuggesting && key === Qt.Key_Up)
                    suggestions.decrementCurrentIndex();
                else if (key === Qt.Key_Escape)
                    ruleText.dropSuggestions();
                else if (key === Qt.Key_Space && modifiers === Qt.ControlModifier)
                    ruleText.suggest(cursorPosition, true);
                else if (key === Qt.Key_Tab || key === Qt.Key_Backtab)
                    nextItemInFocusChain(key === Qt.Key_Tab).forceActiveFocus(Qt.TabFocusReason);
                else if (key === Qt.Key_Return && !readOnly && selectedText === "")
                    ruleText.breakLine(cursorPosition);
                else
                    return false;
                return true;
            }

            Accessible.name: qsTr("Rules")
            color: Theme.text
            font.family: "DejaVu Sans Mono"
            font.pixelSize: 12
            objectName: "ruleText"
            placeholderText: qsTr("Your own rules go here.\nStart from a template, or copy a built-in rule.")
            placeholderTextColor: Theme.muted
            readOnly: ruleText.builtIn !== ""
            selectByMouse: true
            text: ruleText.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap

            // There is one history, and it is the document's.
            Keys.onPressed: event => {
                if (event.matches(StandardKey.Undo))
                    editor.workspace.document.undo();
                else if (event.matches(StandardKey.Redo))
                    editor.workspace.document.redo();
                else if (!handle(event.key, event.modifiers))
                    return;
                event.accepted = true;
            }
            Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
            onActiveFocusChanged: ruleText.dropSuggestions()
            onCursorPositionChanged: ruleText.suggest(cursorPosition, false)
            onTextChanged: {
                ruleText.type(text);
                ruleText.suggest(cursorPosition, false);
            }
        }
    }
    Hint {
        id: remark

        anchors.bottom: parent.bottom
        color: gutter.faulty ? Theme.stress : Theme.muted
        height: Math.max(implicitHeight, 52)
        objectName: "remark"
        padding: 8
        text: gutter.remark
        verticalAlignment: Text.AlignTop
        width: parent.width

        Rectangle {
            color: Theme.raised
            height: 1
            width: parent.width
        }
    }
    Card {
        readonly property real below: area.cursorRectangle.bottom - page.contentY + 2

        height: suggestions.count * 22 + 8
        visible: suggestions.count > 0
        width: 180
        x: Math.min(page.x + area.cursorRectangle.x - 20, editor.width - width - 4)
        y: below + height < editor.height ? below : below - height - 20

        ListView {
            id: suggestions

            anchors.fill: parent
            anchors.margins: 4
            interactive: false
            model: ruleText.completions

            delegate: Chip {
                required property int index
                required property string modelData

                focusPolicy: Qt.NoFocus
                implicitHeight: 22
                lit: ListView.isCurrentItem
                quiet: true
                text: modelData

                onClicked: ruleText.complete(area.cursorPosition, index)
            }
        }
    }
}
