import { Module } from '@nestjs/common';
import { Housekeeping } from './housekeeping';
import { OperatorsController } from './operators.controller';

@Module({ controllers: [OperatorsController], providers: [Housekeeping] })
export class OperatorsModule {}
