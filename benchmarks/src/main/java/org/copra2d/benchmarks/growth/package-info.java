/** Work on very many items at once, where a careless design takes quadratic time. */
@NullMarked
package org.copra2d.benchmarks.growth;

import org.jspecify.annotations.NullMarked;
