#pragma once

#include "editions/LocalTalk.h"
#include "formats/logs/StoryLog.h"

namespace hearsay {

/// A run, as one reader may have it. For anybody but the author it is built afresh from what they know, so a writer
/// that is given only this has nothing to leak.
class Edition {
public:
    /// `written` is the run's scenario, with its pictures. A reader who is not in the run knows what the public does.
    Edition(const Run& run, const Scenario& written, Reader reader);

    /// It refers to this.
    [[nodiscard]] StoryLog log(LogOptions options = {}) const;
    /// Whether it has what this person wants, feels and believes.
    [[nodiscard]] bool hasMindOf(PersonId person) const
    {
        return reader.isAuthor() || society.cast()[person].id == reader.id;
    }
    /// The cast with its ties and groups as they now stand.
    [[nodiscard]] Scenario castNow() const;

    const Reader reader;
    Scenario scenario;
    Society society;
    SharedLog<Story> stories;
    const ClaimWordings claims;
    const std::vector<LocalRumour> rumours;
};

/// From "author", "public", or somebody's id or name. Throws `UsageError`.
[[nodiscard]] Reader readerCalled(const std::string& name, const Scenario& scenario);

} // namespace hearsay
