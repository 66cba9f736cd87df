import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Hearsay

Item {
    id: root

    required property PointerSpot spot
    required property Workspace workspace

    function openFor(story: int): void {
        actions.consider(story);
    }
    function reword(): void {
        if (!actions.builtIn) {
            workspace.ruleRequested(actions.rule);
            return;
        }
        words.text = actions.wording;
        fault.text = "";
        rewording.openAtSpot();
        words.forceActiveFocus();
    }
    function takeWords(): void {
        fault.text = actions.reword(words.text);
        if (fault.text === "")
            rewording.close();
    }

    StoryActions {
        id: actions

        workspace: root.workspace

        onReady: {
            const corner = root.spot.cornerFor(menu.width, menu.height);
            menu.popup(corner.x, corner.y);
        }
    }
    Sheet {
        id: menu

        margins: 8
        parent: root.spot
        width: 260

        Command { objectName: text; text: qsTr("See why it happened"); onFollowed: root.workspace.chooseStory(actions.story) }
        Command { objectName: text; text: qsTr("Watch it again"); onFollowed: { root.workspace.chooseStory(actions.story); root.workspace.watchStoryAgain(); } }
        Command { objectName: text; text: qsTr("Read what was said"); onFollowed: root.workspace.talksRequested(actions.story) }
        Command { objectName: text; text: qsTr("What would have stopped it?"); onFollowed: root.workspace.preventionRequested(actions.story) }
        MenuSeparator {}
        Command { enabled: actions.builtIn ? actions.wording !== "" : actions.inForce; objectName: text; text: qsTr("Reword it…"); onFollowed: root.reword() }
        Command { enabled: actions.inForce; objectName: text; text: qsTr("Never have it again"); onFollowed: actions.neverAgain() }
        MenuSeparator {}
        Command { objectName: text; text: qsTr("Open its plot"); onFollowed: root.workspace.ruleRequested(actions.rule) }
        Command { objectName: text; text: qsTr("Start a plot from this"); onFollowed: root.workspace.plotFromStoryRequested(actions.story) }
    }
    SpotPopup {
        id: rewording

        closePolicy: Popup.CloseOnEscape
        spot: root.spot
        width: 480

        ColumnLayout {
            spacing: 8
            width: rewording.availableWidth

            PlainLabel {
                font.pixelSize: 15
                font.weight: Font.DemiBold
                text: qsTr("Tell it in your own words")
            }
            TextArea {
                id: words

                Accessible.name: qsTr("The words of the story")
                Layout.fillWidth: true
                Layout.minimumHeight: 64
                color: Theme.text
                font.pixelSize: 14
                objectName: "ownWords"
                padding: 8
                selectByMouse: true
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap

                background: Rectangle {
                    border.color: words.activeFocus ? Theme.accent : Theme.line
                    color: Theme.panel
                    radius: 6
                }

                Keys.onEnterPressed: root.takeWords()
                Keys.onReturnPressed: root.takeWords()
                Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
            }
            Hint {
                Layout.fillWidth: true
                text: qsTr("What is in braces is filled in each time.") + "\n" + actions.blanks
                visible: actions.blanks !== ""
            }
            Hint {
                id: fault

                Accessible.name: text
                Accessible.role: Accessible.AlertMessage
                Layout.fillWidth: true
                color: Theme.stress
                objectName: "wordsFault"
                visible: text !== ""
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                Chip {
                    text: qsTr("Cancel")

                    onClicked: rewording.close()
                }
                MainButton {
                    text: qsTr("Reword")

                    onClicked: root.takeWords()
                }
            }
        }
    }
}
