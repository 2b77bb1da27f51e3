#pragma once

// What the Python package calls, through ctypes. A C interface serves every version of Python. It
// is private to the package: python/smscale/_native.py repeats these signatures.
//
// A function answers in JSON, with {"value": ...} or {"error": KIND, "message": ...}. The text is
// valid until the thread's next call.

#include "store/folder.hpp"

extern "C" {

/// Runs one part of the callable: 0 resets, 1 launches, 2 checks. Returns 1 when that is done, 2
/// when the check failed, and anything else to end the sweep.
using SmscaleStep = int (*)(int part);

/// `fault` is where a failed check leaves its reason. `results` gets the points of this label.
const char* smscale_sweep(const char* request, const char* folder, SmscaleStep step,
                          const char* fault, smscale::Results** results);
const char* smscale_load(const char* folder, smscale::Results** results);
const char* smscale_free(smscale::Results* results);

const char* smscale_summary(const smscale::Results* results);
/// `deadline` and `label` can be null.
const char* smscale_analyze(const smscale::Results* results, const char* deadline);
const char* smscale_sms_for(const smscale::Results* results, double share, const char* label);
const char* smscale_csv(const smscale::Results* results);
/// The first figure as SVG, drawn in `scratch`; null if there is none.
const char* smscale_overview(const smscale::Results* results, const char* scratch);
/// Why the report has no figures, or null.
const char* smscale_report(const char* folder);
}
