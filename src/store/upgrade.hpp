#pragma once

// Fills in what earlier releases did not store, so that no other code needs to know of them. Each
// function takes what was read, and the JSON that it was read from. No file changes.

#include "store/json.hpp"

namespace smscale {

void upgrade(Record& record, const Json& stored);

void upgrade(RunInfo& info, const Json& stored);

/// For what only the records can tell of a run.
void upgrade(Results& results, const Json& stored_run);

/// Up to release 0.2.0, a time that could not be true was stored as ok, with a note. It is read as
/// wrong.
bool was_stored_as_ok(const Record& record);

}  // namespace smscale
