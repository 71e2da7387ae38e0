export { billsModule } from './module';
export { supplierService } from './supplier/service';
