// The part of the preview that shows what each note is taken for.

#include "core/Text.h"
#include "theme/Theme.h"
#include "window/dialogs/ImportDialog.h"

namespace hearsay {

void ImportDialog::describeNotes(Page& page, const FileReading& reading)
{
    QStringList sorts;
    for (const std::string_view sort : noteSortNames)
        sorts << toQt(capitalised(sort));
    const QStringList headings{tr("people"), tr("groups"),  tr("secrets"),   tr("places"),
                               tr("things"), tr("diaries"), tr("templates"), tr("something else")};
    const auto chooser = [this](const std::string& path) {
        return [this, path](int sort) {
            if (sort < std::ssize(noteSortNames))
                m_choices.notes[path] = static_cast<NoteSort>(sort);
            else
                m_choices.notes.erase(path);
            read();
        };
    };
    std::array<std::vector<const NoteUse*>, noteSortNames.size()> bySort;
    std::map<std::string, std::size_t> counts;
    for (const NoteUse& note : reading.notes) {
        bySort[static_cast<std::size_t>(note.sort)].push_back(&note);
        if (const std::size_t slash = note.path.rfind('/'); slash != std::string::npos)
            ++counts[note.path.substr(0, slash + 1)];
    }
    constexpr std::size_t few = 12; // More would push the other sorts out of sight.
    for (int sort = 0; const std::vector<const NoteUse*>& notes : bySort) {
        if (!notes.empty()
            && page.section(tr("Taken for %1 (%2)").arg(headings[sort], toQt(withThousands(notes.size()))),
                            sort == 0 && notes.size() <= few)) {
            page.firstOf(notes.size(), [&](std::size_t i) {
                const auto& [path, own, ground] = *notes[i];
                page.choice(toQt(path.substr(path.rfind('/') + 1)), sorts, sort, chooser(path))
                    .explained(ground.empty() ? tr("%1: nothing shows what it is").arg(toQt(path))
                                              : tr("%1: by %2").arg(toQt(path), toQt(ground)));
            });
        }
        ++sort;
    }
    if (counts.empty() || !page.section(tr("Whole folders"), false))
        return;
    const std::vector folders(counts.begin(), counts.end());
    page.firstOf(folders.size(), [&](std::size_t i) {
        const auto chosen = m_choices.notes.find(folders[i].first);
        page.choice(
            toQt(folders[i].first + " (" + withThousands(folders[i].second) + ')'),
            sorts + QStringList{tr("Each as it shows")},
            static_cast<int>(chosen == m_choices.notes.end() ? sorts.size() : static_cast<qsizetype>(chosen->second)),
            chooser(folders[i].first));
    });
}

} // namespace hearsay
