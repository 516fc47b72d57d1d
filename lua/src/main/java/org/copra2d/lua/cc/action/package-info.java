/** The actions, their manager and the scheduler. */
@NullMarked
package org.copra2d.lua.cc.action;

import org.jspecify.annotations.NullMarked;
