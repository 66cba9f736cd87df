// probe SCENARIO SAVE [SECONDS] plays ten minutes or that long, skips, and saves. probe SAVE restores, and goes on.
// Each prints the hash.
#include "library/Player.h"

#include <fstream>
#include <iostream>
#include <sstream>

int main(int argc, char** argv)
try {
    using hearsay::test::Player;
    const std::vector<std::string> files(argv + 1, argv + argc);
    std::ostringstream given;
    given << std::ifstream(files.at(0), std::ios::binary).rdbuf();
    const bool isFresh = files.size() > 1;
    Player player = isFresh ? Player(given.str(), {{"moves", "host"}}) : Player::restored(given.str());
    const int seconds = files.size() > 2 ? std::stoi(files[2]) : 600;
    const std::size_t stories = player.walk(isFresh ? seconds : 120).size();

    // The save is made while Hearsay has half of the people on their way.
    player.send(R"({"skip": {"seconds": 600}})");
    std::vector<float> xy = player.positions();
    std::fill_n(xy.begin(), xy.size() / 4 * 2, std::nanf(""));
    player.place(xy);
    player.wait(30);
    if (isFresh)
        std::ofstream(files[1], std::ios::binary) << player.save();
    std::cout << player.hash() << " after " << stories << " stories";
    return stories > 0 ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
