import { checkPrograms } from './checks.ts';

checkPrograms('javascript');
checkPrograms('typescript');
