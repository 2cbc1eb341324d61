// `npm run test:programs` runs these, because they need more than Node.
import { checkPrograms } from './checks.ts';

checkPrograms('python');
checkPrograms('csharp');
