/** Lists what a project uses that Copra lacks, without running it. */
@NullMarked
package org.copra2d.cocos.check;

import org.jspecify.annotations.NullMarked;
