/** Exact, ordered timers and updates for any loop. Start at {@link org.copra2d.scheduler.Scheduler}. */
@NullMarked
package org.copra2d.scheduler;

import org.jspecify.annotations.NullMarked;
