/** What the bindings of several families share. */
@NullMarked
package org.copra2d.lua.cc.support;

import org.jspecify.annotations.NullMarked;
