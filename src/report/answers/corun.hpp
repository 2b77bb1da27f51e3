#pragma once

// What the answers and the figures of a co-run both say.

#include <optional>
#include <string>

#include "analysis/corun.hpp"

namespace smscale {

/// "40 + 92 SMs".
std::string split_text(const Split& split, const CorunFindings& corun);

/// Says which splits shared SMs, if any did.
std::optional<Note> overlap_note(const CorunFindings& corun);

}  // namespace smscale
