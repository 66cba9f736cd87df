#pragma once

#include "core/SharedList.h"
#include "scenario/Backstory.h"
#include "scenario/CastSource.h"
#include "scenario/Clock.h"
#include "scenario/Relationship.h"
#include "scenario/Secret.h"
#include "scenario/Settings.h"
#include "scenario/Stage.h"
#include "scenario/StickyNote.h"
#include "scenario/Thing.h"
#include "scenario/UnderWay.h"

// What the author wrote. Whatever is left unset is drawn from the seed when a run starts.

namespace hearsay {

// Otherwise every folder that edits a scenario would compile these again.
extern template class SharedList<Person>;
extern template class SharedList<Relationship>;
extern template class SharedList<PastEvent>;
extern template class SharedList<PriorBelief>;
extern template std::shared_ptr<Stage> sharedCopyOf(const Stage&);
extern template std::shared_ptr<UnderWay> sharedCopyOf(const UnderWay&);
extern template std::shared_ptr<std::vector<CastSource>> sharedCopyOf(const std::vector<CastSource>&);

/// A kind that another counts as.
struct BroaderKind {
    std::string name;
    bool isReversed = false;
};

struct Scenario {
    // Not inline, or every folder that copies a scenario would compile them again.
    Scenario();
    Scenario(const Scenario& other);
    Scenario(Scenario&& other) noexcept;
    Scenario& operator=(const Scenario& other);
    Scenario& operator=(Scenario&& other) noexcept;
    ~Scenario();

    std::string title;
    std::uint64_t seed = 1;
    std::string player; ///< Whom the window offers to play. A run pays it no heed.

    std::string setting;                      ///< Empty for `plain`.
    std::map<std::string, std::string> words; ///< In place of the setting's own.
    std::string figures;                      ///< How people are drawn. Empty for as the setting has it.
    bool tokens = false;                      ///< The scene shows them as round tokens.
    Shared<Stage> stage;
    std::optional<Backdrop> backdrop; ///< Only with a stage. It is kept apart, as it has no bearing on a run.
    CrowdSettings crowd;
    SocietySettings society;
    std::optional<Clock> clock;
    std::vector<Appointment> schedule;

    std::map<std::string, KindSettings> kinds;
    std::vector<Group> groups;
    SharedList<Person> people;
    SharedList<Relationship> relationships;
    std::vector<Secret> secrets;
    std::vector<Thing> things;
    std::vector<StickyNote> stickyNotes;

    SharedList<PastEvent> history;
    SharedList<PriorBelief> beliefs;
    std::vector<PastSighting> sightings;
    Shared<UnderWay> underWay;

    std::optional<std::vector<std::string>> packs; ///< Unset means the usual ones.
    std::vector<std::string> rules;
    std::vector<std::string> rulesOff;             ///< Names of built-in rules.
    std::map<std::string, std::string> rewordings; ///< By the id of a line. An empty one drops it.

    Shared<std::vector<CastSource>> sources;
    UnknownKeys unknown;

    bool isHosted = false; ///< A game moves the people. It is a fact about one run, and no part of the file.

    /// There are no bodies and no stage, and people meet only along their ties.
    [[nodiscard]] bool isOnTies() const { return society.contacts == Contacts::Ties; }
    [[nodiscard]] bool needsCrowd() const { return !isHosted && !isOnTies(); }

    [[nodiscard]] bool isOneWay(const std::string& kind) const;

    /// The kind itself, then what it counts as, and so on: daughter, parent (reversed), family (reversed).
    [[nodiscard]] std::vector<BroaderKind> lineageOf(const std::string& kind) const;
    [[nodiscard]] bool countsAs(const std::string& kind, std::string_view broader) const;
    [[nodiscard]] bool isRomantic(const std::string& kind) const;
    /// There and back, for a new tie of the kind.
    [[nodiscard]] std::pair<float, float> firstFeelingsOf(const std::string& kind) const;
    /// The strength from `to` to `from` that an entry sets, if it sets one.
    [[nodiscard]] std::optional<float> strengthBackOf(const Relationship& relationship) const;

    /// Who knows of a secret tie at the start: as written; else both ends, or for a feeling or a design only whose it
    /// is.
    [[nodiscard]] std::vector<std::string> knowersOf(const Relationship& relationship) const;
    /// The stage as written, or else an open one that fits the crowd.
    [[nodiscard]] Stage stageInUse() const;
    /// That, or a small empty one if nobody stands on it.
    [[nodiscard]] Stage stageOfRun() const { return isOnTies() ? Scenario().stageInUse() : stageInUse(); }
    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view id) const;
    /// Null if nobody has the id.
    [[nodiscard]] const Person* find(std::string_view id) const
    {
        const std::optional<std::size_t> index = indexOf(id);
        return index ? &people[*index] : nullptr;
    }

    /// The indices of the relationships between two people, in either direction.
    [[nodiscard]] std::vector<std::size_t> entriesBetween(const std::string& a, const std::string& b) const;

    /// For a scenario that will not change again: its copies then share its stage and its lists.
    void close();

    bool operator==(const Scenario&) const;
};

/// For whatever stands for a run, of which pictures are no part.
[[nodiscard]] Scenario withoutPictures(Scenario scenario);
/// With the backdrop of another, and the portraits of the same people in it.
[[nodiscard]] Scenario withPicturesOf(const Scenario& other, Scenario scenario);

} // namespace hearsay
