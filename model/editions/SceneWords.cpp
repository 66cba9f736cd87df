#include "editions/SceneWords.h"

#include "core/Text.h"
#include "editions/TieWords.h"

namespace hearsay {
namespace {

struct ClipWords {
    Clip clip;
    std::string_view toward; ///< Before a name.
    std::string_view alone;
};

/// A clip is mime: whoever "steals" may only be hiding something of their own. So these claim no more than it shows.
constexpr std::array<ClipWords, clipNames.size()> clipWords{{
    {Clip::Talk, "talks to", ""},
    {Clip::Whisper, "whispers to", ""},
    {Clip::Kiss, "kisses", ""},
    {Clip::Hug, "hugs", ""},
    {Clip::Quarrel, "quarrels with", ""},
    {Clip::Strike, "strikes", ""},
    {Clip::Steal, "goes behind the back of", "acts by stealth"},
    {Clip::Give, "has something for", ""},
    {Clip::Weep, "is upset about", "is upset"},
    {Clip::Spy, "watches", "keeps watch"},
    {Clip::Eat, "eats with", "eats"},
    {Clip::Sleep, "", "sleeps"},
    {Clip::Fall, "", "collapses"},
    {Clip::Gasp, "is taken aback by", "is taken aback"},
    {Clip::Laugh, "laughs at", "laughs"},
    {Clip::Sulk, "broods about", "broods"},
    {Clip::Plead, "appeals to", ""},
    {Clip::Cheer, "is delighted with", "is delighted"},
    {Clip::Scheme, "makes plans for", "makes plans"},
    {Clip::Snub, "turns away from", ""},
    {Clip::Wonder, "wonders about", "wonders"},
    {Clip::Pine, "pines for", "pines"},
}};

std::string turnInWords(const LivedScene::Turn& turn, const Narrator& narrator)
{
    std::string doing;
    if (const auto row = std::ranges::find(clipWords, turn.clip, &ClipWords::clip); row != clipWords.end())
        doing = turn.toward && !row->toward.empty() ? std::string(row->toward) + ' ' + narrator.nameOf(turn.toward)
                                                    : std::string(row->alone);
    const bool saysNothing =
        doing.empty() || (!turn.toward && (turn.clip == Clip::Wonder || turn.clip == Clip::Scheme));
    if (turn.words.empty())
        return saysNothing ? "" : narrator.nameOf(turn.who) + ' ' + doing + '.';
    return narrator.nameOf(turn.who) + ' ' + (doing.empty() ? "says" : doing) + ": “" + turn.words + "”";
}

std::string sequelInWords(const LivedScene::Sequel& sequel, const Society& society, const Narrator& narrator)
{
    using Kind = LivedScene::Sequel::Kind;
    const auto between = [&](const std::string& verb) {
        return narrator.nameOf(sequel.claim.a) + verb + narrator.nameOf(sequel.claim.b) + '.';
    };
    switch (sequel.kind) {
    case Kind::Follows: return between(" follows ");
    case Kind::Avoids: return between(" keeps away from ");
    case Kind::Warms: return between(" thinks the better of ");
    case Kind::Cools: return between(" thinks the worse of ");
    case Kind::TieBegins: return "From now on, " + claimSeenFrom({}, sequel.claim, society, narrator) + '.';
    case Kind::TieEnds: return "It is no longer so that " + claimSeenFrom({}, sequel.claim, society, narrator) + '.';
    }
    return "";
}

} // namespace

std::string sceneInWords(const LivedScene& scene, const Society& society, const Narrator& narrator)
{
    std::vector<std::string> sentences;
    for (const Claim& deed : scene.deeds)
        sentences.push_back(narrator.say(deed) + '.');
    for (const LivedScene::Turn& turn : scene.turns)
        sentences.push_back(turnInWords(turn, narrator));
    for (const LivedScene::Sequel& sequel : scene.sequels)
        sentences.push_back(sequelInWords(sequel, society, narrator));
    std::erase(sentences, "");
    for (std::string& sentence : sentences)
        sentence = capitalised(sentence);
    return joined(sentences, " ");
}

} // namespace hearsay
