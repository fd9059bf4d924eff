#pragma once

#include "ui/state/commands.hpp"
#include "ui/state/jobs.hpp"
#include "ui/state/notices.hpp"
#include "widgets/widgets.hpp"

namespace orbitlab::app::ui {

/// Stacked upward from the foot of `area`, over whatever is there. They take no clicks.
void draw_notices(const Notices& notices, const ImRect& area);
/// At the foot of `area`, while a file is read or written. Returns what it covers.
ImRect draw_job_progress(Jobs& jobs, const ImRect& area);
/// At the top of `area`, while an offer is open. Returns what it covers.
ImRect draw_offer(Notices& notices, Commands& commands, const ImRect& area);

}  // namespace orbitlab::app::ui
