/** What PNG, JPEG and TGA files say of themselves, for back ends that decode them. */
@NullMarked
package org.copra2d.format.image;

import org.jspecify.annotations.NullMarked;
