import QtQuick
import Hearsay

// Enters what was typed on Return or on leaving. Escape takes it back.
Field {
    id: field

    required property FormRow control
    property bool isDirty: false

    Accessible.name: control.label
    objectName: "field:" + control.label

    Binding on text {
        restoreMode: Binding.RestoreNone
        value: field.control.text
        when: !field.activeFocus
    }

    Keys.onEscapePressed: {
        isDirty = false;
        focus = false;
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape
    onActiveFocusChanged: activeFocus ? selectAll() : deselect()
    onEditingFinished: {
        if (isDirty)
            control.enterText(typed);
        isDirty = false;
    }
    onTextChanged: {
        if (!activeFocus)
            cursorPosition = 0;
    }
    onTextEdited: {
        typed = text;
        isDirty = true;
    }

    property string typed
}
