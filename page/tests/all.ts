// `npm test` bundles this file and gives it to Node.

import "./editing.test";
import "./keeping.test";
import "./names.test";
import "./pictures.test";
import "./played-lines.test";
